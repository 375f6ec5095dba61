import { hash } from 'node:crypto'
import { IdempotencyError } from '../errors.ts'
import { isPlainObject, MAX_DEPTH } from '../payload/fields.ts'

/** An uploaded file, by what counts in a comparison. */
export interface Upload {
  readonly field: string
  readonly name: string
  readonly type: string
  /** The SHA-256 of its contents, in hex. */
  readonly sha256: string
}

/** Values by field name. The order of the names does not count; the order of one name's values does. */
export type Fields = Record<string, unknown[]>

/** What decoding puts in place of bytes that it cannot read, so that different bytes look the same. */
const REPLACEMENT = '\uFFFD'

function add(fields: Fields, name: string, value: unknown): void {
  const values = fields[name]
  // Most names have one value, and a push onto an empty array would make room for seventeen.
  if (values) values.push(value)
  else fields[name] = [value]
}

function lostBytes(value: unknown): boolean {
  return typeof value === 'string' && value.includes(REPLACEMENT)
}

/** The fields of a query or a URL-encoded body. Undefined where decoding would lose bytes. */
export function parseUrlEncoded(text: string): Fields | undefined {
  const fields: Fields = Object.create(null)
  // The parser drops one leading question mark, which must not be the text's own.
  for (const [name, value] of new URLSearchParams(`?${text}`)) {
    if (lostBytes(name) || lostBytes(value)) return undefined
    add(fields, name, value)
  }
  return fields
}

/** The fields and files of a multipart body. Undefined where it is malformed, or decoding would lose bytes. */
export async function parseMultipart(bytes: Buffer, contentType: string): Promise<Fields | undefined> {
  const response = new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: { 'content-type': contentType },
  })
  const form = await response.formData().catch(() => undefined)
  if (!form) return undefined
  const { parsed, uploads } = await bodyOfForm(form)
  const fields = withUploads(parsed, uploads)
  return Object.keys(fields).some((name) => lostBytes(name) || fields[name]?.some(lostBytes))
    ? undefined
    : fields
}

/** The body of a request of which only the parsed form is left: its text fields, and its files by their hashes. */
export async function bodyOfForm(form: FormData): Promise<{ parsed: Fields; uploads: Upload[] }> {
  const parsed: Fields = Object.create(null)
  const uploads: Upload[] = []
  for (const [field, value] of form) {
    if (typeof value === 'string') add(parsed, field, value)
    else uploads.push(await uploadOf(field, value))
  }
  return { parsed, uploads }
}

async function uploadOf(field: string, file: File): Promise<Upload> {
  const sha256 = hash('sha256', new Uint8Array(await file.arrayBuffer()))
  return { field, name: file.name, type: file.type, sha256 }
}

/** Takes what a form parser made, `{ to: { city } }`, back to the names that were sent, `to[city]`. */
export function fieldsOfParsed(parsed: Record<string, unknown>, uploads: readonly Upload[] = []): Fields {
  const fields: Fields = Object.create(null)
  const visit = (name: string, value: unknown, depth: number): void => {
    if (depth > MAX_DEPTH) throw new IdempotencyError('payload-too-deep')
    if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) {
      for (const item of value) add(fields, name, item)
    } else if (Array.isArray(value) || isPlainObject(value)) {
      for (const [inner, item] of Object.entries(value)) visit(`${name}[${inner}]`, item, depth + 1)
    } else add(fields, name, value)
  }
  for (const name of Object.keys(parsed)) visit(name, parsed[name], 1)
  return withUploads(fields, uploads)
}

function withUploads(fields: Fields, uploads: readonly Upload[]): Fields {
  for (const { field, name, type, sha256 } of uploads) add(fields, field, { name, type, sha256 })
  return fields
}
