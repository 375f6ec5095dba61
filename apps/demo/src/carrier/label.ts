/** Text as a PDF string. Its built-in fonts know Latin-1 only. */
function literal(text: string): string {
  return `(${text.replace(/[^\x20-\x7e\xa0-\xff]/gu, '?').replace(/[\\()]/g, '\\$&')})`
}

/** An A6 PDF with these lines. It is not valid UTF-8, so a replay that treats it as text would break it. */
export function drawLabel(lines: readonly string[]): Buffer {
  const text = lines.map((line) => `${literal(line)} '`).join('\n')
  const drawing = `12 12 274 396 re S BT /F 16 Tf 30 TL 30 400 Td\n${text}\nET`
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 298 420] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold /Encoding /WinAnsiEncoding >>',
  ]
  const size = objects.length + 1
  let body = '%PDF-1.4\n%\xe2\xe3\xcf\xd3\n'
  let index = `xref\n0 ${size}\n0000000000 65535 f \n`
  for (const [position, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`
    body += `${position + 1} 0 obj\n${object}\nendobj\n`
  }
  const trailer = `trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`
  return Buffer.from(body + index + trailer, 'latin1')
}
