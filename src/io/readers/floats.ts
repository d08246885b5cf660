// Whole numbers that a program or a spreadsheet saved as floats: 1.0, -0.0, 1.000000000000000000e+00, or 1,0.

/** "1.000" could be a thousand, so three zeros count only before an exponent. */
const FLOAT = /(?<![^\s,;|"[{])[-+]?\d+(?:(?:\.\d*)?e[-+]?\d{1,2}|\.(?:0{1,2}|0{4,}))(?![^\s,;|"\]}])/gi;
const DECIMAL_COMMAS = /^\s*-?\d+,0+(\s*[;\t]\s*-?\d+,0+)+[\s;]*$/;

/** The line with each such number written as an integer. Any other number is left for the reader to refuse. */
export function withoutFloats(line: string): string {
  const dotted = DECIMAL_COMMAS.test(line) ? line.replaceAll(',', '.') : line;
  return dotted.replace(FLOAT, (float) =>
    Number.isSafeInteger(Number(float)) ? String(Number(float) + 0) : float,
  );
}
