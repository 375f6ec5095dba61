import { randomUUID } from 'node:crypto'
import type { Reply } from './binding.ts'

/** A JSON answer that no other run gives, so that an equal one can only be a replay. */
export function unique(status: number, headers: Record<string, string> = {}): Reply {
  return { kind: 'json', status, headers, value: { id: randomUUID() } }
}

/** The usual success. */
export function booked(): Reply {
  return unique(201)
}

/** A 200 with these bytes. */
export function whole(body: Uint8Array, type = 'application/octet-stream'): Reply {
  return { kind: 'bytes', status: 200, headers: { 'content-type': type }, body }
}

/** A 200 that streams these chunks. */
export function streamed(chunks: AsyncIterable<Uint8Array>, type = 'application/octet-stream'): Reply {
  return { kind: 'stream', status: 200, headers: { 'content-type': type }, chunks }
}

/** Fails as a handler does when its carrier goes away. */
export function fail(): never {
  throw new Error('The carrier hung up, on purpose.')
}
