import { crc32 } from 'node:zlib'
import type { Cipher } from './cipher.ts'
import { type OpenDetails, type OperationRecord, TOMBSTONE } from './record.ts'

/*
 * A stored value is `<version> <check> <body>`, with single spaces between fields:
 *
 *   1 <crc> t
 *   1 <crc> c <fingerprint> <expiresAt> <result>
 *   1 <crc> o <fingerprint> <expiresAt> <ttlMs> <operation> <owner> <number> <startedAt> <leaseUntil> <details>
 *   1 e <one of the bodies above, encrypted>
 *
 * The check covers the row's key too, so a damaged record and one copied from another key both fail it.
 */
const VERSION = '1 '
const ENCRYPTED = 'e'

export function encodeRecord(rowKey: string, record: OperationRecord, cipher?: Cipher): string {
  const body = encodeBody(record)
  return cipher
    ? `${VERSION}${ENCRYPTED} ${cipher.seal(body, rowKey)}`
    : `${VERSION}${checksum(rowKey, body)} ${body}`
}

/** Throws on anything that it does not fully understand: such a record must never pass for an absent one. */
export function decodeRecord(rowKey: string, value: string, cipher?: Cipher): OperationRecord {
  if (!value.startsWith(VERSION)) {
    throw new Error(
      'The record is not of a version that this release reads. Upgrade Engang, or check the store.',
    )
  }
  const end = value.indexOf(' ', VERSION.length)
  const check = value.slice(VERSION.length, end)
  const body = value.slice(end + 1)
  if (check === ENCRYPTED) {
    if (!cipher) throw new Error('The record is encrypted. Pass `encryptionKeys` to createOnce.')
    return decodeBody(cipher.open(body, rowKey))
  }
  if (check !== checksum(rowKey, body)) throw new Error('The record is damaged, or belongs to another key.')
  return decodeBody(body)
}

function checksum(rowKey: string, body: string): string {
  return String(crc32(rowKey + body) | 0)
}

function encodeBody(record: OperationRecord): string {
  switch (record.status) {
    case 'freed':
      return 't'
    case 'completed':
      return `c ${record.fingerprint} ${record.expiresAt} ${record.result}`
    case 'open': {
      const { fingerprint, expiresAt, ttlMs, operation, owner, number, startedAt, leaseUntil } = record
      const attempt = `${owner} ${number} ${startedAt} ${leaseUntil}`
      return `o ${fingerprint} ${expiresAt} ${ttlMs} ${operation} ${attempt} ${encodeDetails(record)}`
    }
  }
}

function encodeDetails({ meta, steps, failed, answer, mayRerun, id }: OpenDetails): string {
  const plain = !(meta || steps || failed || mayRerun || id)
  return plain ? '{}' : JSON.stringify({ meta, steps, failed, answer, mayRerun, id })
}

function decodeBody(body: string): OperationRecord {
  let position = 0
  const next = (): string => {
    const start = position
    position = body.indexOf(' ', start) + 1
    return position === 0 ? body.slice(start) : body.slice(start, position - 1)
  }
  switch (next()) {
    case 't':
      return TOMBSTONE
    case 'c':
      return {
        status: 'completed',
        fingerprint: next(),
        expiresAt: Number(next()),
        result: body.slice(position),
      }
    case 'o':
      return {
        status: 'open',
        fingerprint: next(),
        expiresAt: Number(next()),
        ttlMs: Number(next()),
        operation: next(),
        owner: next(),
        number: Number(next()),
        startedAt: Number(next()),
        leaseUntil: Number(next()),
        ...(JSON.parse(body.slice(position)) as OpenDetails),
      }
    default:
      throw new Error('The record is of a type that this release does not read. Upgrade Engang.')
  }
}
