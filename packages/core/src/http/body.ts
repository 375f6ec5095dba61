import { MIMEType } from 'node:util'
import { isPlainObject } from '../payload/fields.ts'
import { decompress } from './coding.ts'
import { fieldsOfParsed, parseMultipart, parseUrlEncoded, type Upload } from './form.ts'
import { parseExactly } from './json.ts'

/** A request body, as much of it as a binding can see. */
export type Body = RawBody | ParsedBody

/** The bytes, with the content coding that is still on them. An absent body is no bytes. */
export interface RawBody {
  readonly bytes: Buffer
  readonly coding?: string | undefined
}

/** What a parser made of the bytes before Engang could see them. */
interface ParsedBody {
  readonly parsed: unknown
  readonly uploads?: readonly Upload[] | undefined
}

/** A body's meaning, and the way in which it was read: two readings never pass for each other. */
export type Meaning = readonly [reading: string, value: unknown]

export interface MediaType {
  /** The header as it was sent. */
  readonly header: string
  /** Such as `application/json`: in lower case, with no parameters. */
  readonly essence: string
  readonly format: 'json' | 'form' | 'multipart' | 'other'
  readonly charset: string | undefined
}

/** An API's requests nearly all have the same type, so the last one is remembered. */
let lastType: MediaType | undefined

export function mediaTypeOf(header = ''): MediaType {
  if (lastType?.header !== header) lastType = parseMediaType(header)
  return lastType
}

function parseMediaType(header: string): MediaType {
  try {
    const { essence, params } = new MIMEType(header)
    return { header, essence, format: formatOf(essence), charset: params.get('charset') ?? undefined }
  } catch {
    return { header, essence: header, format: 'other', charset: undefined }
  }
}

function formatOf(essence: string): MediaType['format'] {
  if (essence === 'application/json' || essence.endsWith('+json')) return 'json'
  if (essence === 'application/x-www-form-urlencoded') return 'form'
  return essence === 'multipart/form-data' ? 'multipart' : 'other'
}

/** The bytes of a body, without their content coding where it is one that Node knows. */
export async function plainBytes(body: RawBody, maxBytes: number): Promise<Buffer> {
  return (body.coding && (await decompress(body.bytes, body.coding, maxBytes))) || body.bytes
}

/** Reads a body by meaning, alike from its bytes and from a parser. What cannot be read exactly counts by its bytes. */
export async function meaningOf(body: Body, type: MediaType, maxBytes: number): Promise<Meaning> {
  if ('parsed' in body) return meaningOfParsed(body.parsed, type, body.uploads)
  const bytes = await plainBytes(body, maxBytes)
  if (bytes.length === 0) return ['bytes', bytes]
  if (type.format === 'multipart') {
    const fields = await parseMultipart(bytes, type.header)
    return fields ? ['fields', fields] : ['bytes', bytes]
  }
  const isText = type.format !== 'other' || type.charset !== undefined || type.essence.startsWith('text/')
  const text = isText ? decodeText(bytes, type) : bytes
  return typeof text === 'string' ? meaningOfText(text, type) : [`bytes ${type.charset ?? ''}`.trim(), bytes]
}

function meaningOfParsed(parsed: unknown, type: MediaType, uploads?: readonly Upload[]): Meaning {
  if (type.format === 'json') return ['json', parsed]
  if (typeof parsed === 'string') return meaningOfText(parsed, type)
  const isForm = type.format !== 'other' && isPlainObject(parsed)
  return isForm
    ? ['fields', fieldsOfParsed(parsed, uploads)]
    : ['parsed', uploads ? [parsed, uploads] : parsed]
}

function meaningOfText(text: string, type: MediaType): Meaning {
  const fields = type.format === 'form' && parseUrlEncoded(text)
  if (fields) return ['fields', fields]
  try {
    if (type.format === 'json') {
      const { value, inexact } = parseExactly(text, (literal) => `{"number":"${literal}"}`)
      return [inexact === 0 ? 'json' : `json ${inexact}`, value]
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
  return ['bytes', Buffer.from(text)]
}

/** Drops a byte order mark. Undefined for an unknown charset, and for bytes that are not in it. */
export function decodeText(bytes: Buffer, { charset }: MediaType): string | undefined {
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}
