import { gzipSync } from 'node:zlib'

export interface Sent {
  readonly headers: Record<string, string>
  readonly chunks: Iterable<string | Buffer>
}

const MIB = 2 ** 20
const JSON_TYPE = { 'content-type': 'application/json' }

function* repeated(chunk: Buffer, times: number): Iterable<Buffer> {
  for (let sent = 0; sent < times; sent++) yield chunk
}

/** Bodies past a limit, each with the code that must refuse it. */
export const HOSTILE: Record<string, [code: string, make: () => Sent]> = {
  'JSON 50,000 deep': [
    'payload-too-deep',
    () => ({ headers: JSON_TYPE, chunks: ['['.repeat(50_000) + ']'.repeat(50_000)] }),
  ],
  '31 MiB of brackets': [
    'payload-too-deep',
    () => ({ headers: JSON_TYPE, chunks: [Buffer.alloc(31 * MIB, '[')] }),
  ],
  'a declared gigabyte': [
    'payload-too-large',
    () => ({ headers: { 'content-length': `${1024 * MIB}` }, chunks: repeated(Buffer.alloc(MIB), 1024) }),
  ],
  'a chunked gigabyte': [
    'payload-too-large',
    () => ({ headers: {}, chunks: repeated(Buffer.alloc(MIB), 1024) }),
  ],
  'a gigabyte in 1 MB of gzip': [
    'payload-too-large',
    () => ({
      headers: { 'content-encoding': 'gzip' },
      chunks: repeated(gzipSync(Buffer.alloc(16 * MIB)), 64),
    }),
  ],
}

function filled(bytes: number, item: (index: number) => string): string[] {
  const items: string[] = []
  for (let size = 0; size < bytes; size += (items.at(-1)?.length ?? 0) + 1) items.push(item(items.length))
  return items
}

function sent(type: string, body: string): Sent {
  return { headers: { 'content-type': type }, chunks: [body] }
}

/** Bodies within the limits, of about so many bytes, in the shapes that cost the most. */
export const SHAPES: Record<string, (bytes: number) => Sent> = {
  'JSON, many objects': (bytes) =>
    sent('application/json', `[${filled(bytes, (id) => `{"id":${id},"to":"Oslo"}`)}]`),
  'JSON, many names': (bytes) =>
    sent('application/json', `{${filled(bytes, (id) => `"n${(id * 7919) % 1e7}":1`)}}`),
  'JSON, long numbers': (bytes) =>
    sent('application/json', `[${filled(bytes, (id) => `9007199254740993${id}`)}]`),
  'URL-encoded fields': (bytes) =>
    sent('application/x-www-form-urlencoded', filled(bytes, (id) => `name${id}=a+b`).join('&')),
  'multipart, many files': (bytes) => {
    const part = (id: number): string =>
      `--x\r\nContent-Disposition: form-data; name="f${id}"; filename="a"\r\n\r\n${'a'.repeat(100)}\r\n`
    return sent('multipart/form-data; boundary=x', `${filled(bytes, part).join('')}--x--\r\n`)
  },
  bytes: (bytes) => sent('application/pdf', 'a'.repeat(bytes)),
}
