import { strToU8, zipSync } from 'fflate';

const RELATIONSHIP = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cell(value: string | number | { xml: string }, address: string): string {
  if (typeof value === 'object') return `<c r="${address}"${value.xml}</c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

export const rowsXml = (rows: Parameters<typeof cell>[0][][]): string =>
  rows
    .map(
      (cells, at) =>
        `<row r="${at + 1}">${cells.map((value, column) => cell(value, 'ABCDEFGH'[column]! + (at + 1))).join('')}</row>`,
    )
    .join('');

/** The smallest xlsx file that has these sheets, each given as the XML of its rows. */
export function workbook(sheets: Record<string, string>, sharedString = ''): Buffer {
  const names = Object.keys(sheets);
  const each = (xml: (name: string, id: number) => string) =>
    names.map((name, at) => xml(name, at + 1)).join('');
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIP}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${RELATIONSHIP}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="s" Type="${RELATIONSHIP}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst><si><t>${sharedString}</t></si></sst>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
