import { hash } from 'node:crypto'
import { IdempotencyError } from '../errors.ts'

const KINDS = ['run', 'http', 'graphql', 'webhook'] as const

/** The interface that an operation came through. Two kinds never share a record. */
export type Kind = (typeof KINDS)[number]

/** Whether the results of this kind are HTTP responses, and not values. */
export function holdsResponses(kind: Kind | undefined): boolean {
  return kind === 'http' || kind === 'webhook'
}

/** Names one record. */
export interface Identity {
  readonly kind: Kind
  readonly scope: string
  readonly key: string
}

/** An identity as callers give it. The integer 7 and the string `'7'` are the same scope or key. */
export interface OperationId {
  readonly scope: string | number | bigint
  readonly key: string | number | bigint
  /** Default: `'run'`. */
  readonly kind?: Kind | undefined
}

/** Checks an id that came from the application. There is no shared scope to fall back on. */
export function identify(kind: Kind | undefined, scope: unknown, key: unknown): Identity {
  if (kind !== undefined && !KINDS.includes(kind)) {
    throw new TypeError(`Engang: \`kind\` must be one of ${KINDS.join(', ')}.`)
  }
  return { kind: kind ?? 'run', scope: nameOf(scope, 'scope-missing'), key: nameOf(key, 'key-invalid') }
}

export function nameOf(value: unknown, otherwise: 'scope-missing' | 'key-invalid'): string {
  if (typeof value === 'string' && value !== '') return value
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return String(value)
  throw new IdempotencyError(otherwise)
}

/** At three bytes a character, this stays under the 1,000 bytes that every store takes as a key. */
const LONGEST_SPELLED_KEY = 300

/**
 * The store's key for an identity, such as `h5:alice:order-1`. The scope's length keeps any two apart.
 * An identity that is too long, or is not well-formed Unicode, is hashed.
 */
export function rowKeyOf({ kind, scope, key }: Identity): string {
  const spelled = `${kind[0]}${scope.length}:${scope}:${key}`
  if (spelled.length <= LONGEST_SPELLED_KEY && spelled.isWellFormed()) return spelled
  return hashedRowKey(spelled)
}

/** A key that spells out no identity, so its record must carry one. */
export function hashedRowKey(seed: string): string {
  return `#${hash('sha256', JSON.stringify(seed), 'base64url')}`
}

export function isHashed(rowKey: string): boolean {
  return rowKey.startsWith('#')
}

/** Reads back a key that `rowKeyOf` spelled out. */
export function identityOf(rowKey: string): Identity {
  const start = rowKey.indexOf(':') + 1
  const end = start + Number(rowKey.slice(1, start - 1))
  const kind = KINDS.find((name) => name[0] === rowKey[0])
  return identify(kind, rowKey.slice(start, end), rowKey.slice(end + 1))
}
