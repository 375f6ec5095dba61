import type { Draft } from '../app/server.ts'

type Upload = Partial<Record<'boundary' | 'field' | 'filename' | 'file', string>>

/** An upload of one field and one file. */
export function multipart({
  boundary = 'x',
  field = 'fragile',
  filename = 'invoice.pdf',
  file = '%PDF',
}: Upload): Draft {
  const lines = [
    `--${boundary}`,
    'Content-Disposition: form-data; name="note"',
    '',
    field,
    `--${boundary}`,
    `Content-Disposition: form-data; name="invoice"; filename="${filename}"`,
    'Content-Type: application/pdf',
    '',
    file,
    `--${boundary}--`,
    '',
  ]
  return { type: `multipart/form-data; boundary=${boundary}`, body: lines.join('\r\n') }
}
