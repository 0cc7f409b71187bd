import { Decoder, Encoder, type Packet } from 'socket.io-parser';

/** The server sends only JSON, so it need not search each packet for binary data. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    return [this['encodeAsString'](packet)];
  }
}

export const jsonParser = { Encoder: JsonEncoder, Decoder };
