import { seededRandom } from '../../../shared/random.ts';

// A one-layer llama with random weights and a token for each byte. It knows nothing, but it lets the real
// llama-server take part in a test. The layout is version 3 of GGUF, little-endian throughout.

const WIDTH = 64;
const FEED_FORWARD = 128;
const HEADS = 2;
const ALIGNMENT = 32;

const END_OF_TURN = '<|im_end|>';
const SPECIAL = ['<unk>', '<s>', END_OF_TURN, '<|im_start|>'];
const BYTES = Array.from(
  { length: 256 },
  (_, byte) => `<0x${Buffer.of(byte).toString('hex').toUpperCase()}>`,
);
const TOKENS = [...SPECIAL, ...BYTES, '▁'];
const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, byte: 6 };

const CHAT_TEMPLATE =
  '{% for turn in messages %}<|im_start|>{{ turn.role }}\n{{ turn.content }}<|im_end|>\n{% endfor %}' +
  '{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}';

const bytesOf = (array: ArrayBufferView) => Buffer.from(array.buffer);
const uint32 = (value: number) => bytesOf(Uint32Array.of(value));
const uint64 = (value: number) => bytesOf(BigUint64Array.of(BigInt(value)));
const string = (text: string) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const aligned = (data: Buffer) => Buffer.concat([data], Math.ceil(data.length / ALIGNMENT) * ALIGNMENT);

/** A metadata value: its type's number, then its bytes. */
const typed = (type: number, ...parts: Buffer[]) => Buffer.concat([uint32(type), ...parts]);
const count = (value: number) => typed(4, uint32(value));
const text = (value: string) => typed(8, string(value));
const no = typed(7, Buffer.of(0));
const perToken = (type: number, items: Buffer) => typed(9, uint32(type), uint64(TOKENS.length), items);

function typeOf(token: string): number {
  if (SPECIAL.includes(token)) return token === '<unk>' ? TOKEN_TYPE.unknown : TOKEN_TYPE.control;
  return BYTES.includes(token) ? TOKEN_TYPE.byte : TOKEN_TYPE.normal;
}

const METADATA = {
  'general.architecture': text('llama'),
  'llama.block_count': count(1),
  'llama.context_length': count(32_768),
  'llama.embedding_length': count(WIDTH),
  'llama.feed_forward_length': count(FEED_FORWARD),
  'llama.attention.head_count': count(HEADS),
  'llama.attention.layer_norm_rms_epsilon': typed(6, bytesOf(Float32Array.of(1e-5))),
  'tokenizer.chat_template': text(CHAT_TEMPLATE),
  'tokenizer.ggml.model': text('llama'),
  'tokenizer.ggml.tokens': perToken(8, Buffer.concat(TOKENS.map(string))),
  'tokenizer.ggml.scores': perToken(6, bytesOf(new Float32Array(TOKENS.length))),
  'tokenizer.ggml.token_type': perToken(5, bytesOf(Int32Array.from(TOKENS, typeOf))),
  'tokenizer.ggml.unknown_token_id': count(SPECIAL.indexOf('<unk>')),
  'tokenizer.ggml.bos_token_id': count(SPECIAL.indexOf('<s>')),
  'tokenizer.ggml.eos_token_id': count(SPECIAL.indexOf(END_OF_TURN)),
  'tokenizer.ggml.add_bos_token': no,
  'tokenizer.ggml.add_space_prefix': no,
};

/** How much the model likes a token: it should write plain ASCII, and soon close what it opens. */
function leaning(token: string): number {
  const char = BYTES.includes(token) ? String.fromCharCode(BYTES.indexOf(token)) : '';
  if (token === END_OF_TURN) return 2;
  if (/["},]/.test(char)) return 1.2;
  if (/[a-z\d]/.test(char)) return 0;
  return /[ -[\]-~]/.test(char) ? -4 : -20;
}

function tensor(
  name: string,
  shape: [number] | [number, number],
  at: (row: number, column: number) => number,
) {
  const [columns, rows = 1] = shape;
  const values = Float32Array.from({ length: columns * rows }, (_, i) =>
    at(Math.floor(i / columns), i % columns),
  );
  return { name: `${name}.weight`, shape, data: aligned(bytesOf(values)) };
}

function weights() {
  const random = seededRandom('tiny-gguf');
  const noise = (size: number) => (2 * random() - 1) * size;
  const faint = () => noise(0.02);
  return [
    // Every embedding has 1 in its first column, so the output's first column acts as a bias.
    tensor('token_embd', [WIDTH, TOKENS.length], (_, column) => (column === 0 ? 1 : noise(1.7))),
    tensor('output', [WIDTH, TOKENS.length], (row, column) =>
      column === 0 ? leaning(TOKENS[row]!) : noise(0.05),
    ),
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map((name) => tensor(name, [WIDTH], () => 1)),
    ...['q', 'k', 'v', 'output'].map((part) => tensor(`blk.0.attn_${part}`, [WIDTH, WIDTH], faint)),
    ...['gate', 'up'].map((part) => tensor(`blk.0.ffn_${part}`, [WIDTH, FEED_FORWARD], faint)),
    tensor('blk.0.ffn_down', [FEED_FORWARD, WIDTH], faint),
  ];
}

export function tinyGguf(): Buffer {
  const tensors = weights();
  const entries = Object.entries(METADATA);
  const FLOAT32 = 0;
  const directory = tensors.flatMap(({ name, shape }, index) => {
    const offset = tensors.slice(0, index).reduce((sum, { data }) => sum + data.length, 0);
    return [string(name), uint32(shape.length), ...shape.map(uint64), uint32(FLOAT32), uint64(offset)];
  });
  const header = Buffer.concat([
    Buffer.from('GGUF'),
    uint32(3),
    uint64(tensors.length),
    uint64(entries.length),
    ...entries.flatMap(([key, value]) => [string(key), value]),
    ...directory,
  ]);
  return Buffer.concat([aligned(header), ...tensors.map(({ data }) => data)]);
}
