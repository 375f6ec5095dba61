import type { OnceEvent } from './events.ts'
import type { EncryptionKey } from './record/cipher.ts'
import type { Identity } from './record/identity.ts'
import type { Store } from './store/store.ts'

export interface OnceOptions {
  /** Where records live, such as `redisStore(redis)`. */
  readonly store: Store
  /** How long a silent owner counts as running. An attempt renews its lease by itself. Default: 30,000. */
  readonly leaseMs?: number | undefined
  /** How long to wait for one store call. Default: 3,000. */
  readonly storeTimeoutMs?: number | undefined
  /** Encrypts records at rest. The first key encrypts, and any of them decrypts. Default: no encryption. */
  readonly encryptionKeys?: readonly EncryptionKey[] | undefined
  /** Keeps background writes alive on a serverless host. */
  readonly waitUntil?: ((write: Promise<unknown>) => void) | undefined
  /** Hears every transition and failure. Default: failures become process warnings. */
  readonly onEvent?: ((event: OnceEvent) => unknown) | undefined
  /** The clock, in epoch milliseconds. Default: `Date.now`. */
  readonly now?: (() => number) | undefined
}

/** What is known about an operation that may or may not have taken effect. */
export interface Doubt extends Identity {
  /** The `meta` that was stored with the claim. */
  readonly meta: unknown
  /** When the latest attempt started, in epoch milliseconds. */
  readonly startedAt: number
  /** The number of that attempt, from 1. */
  readonly number: number
  /** `'failed'`: it threw or answered 5xx. `'vanished'`: its lease lapsed, so it is dead, or only paused. */
  readonly owner: 'failed' | 'vanished'
}

/** What a look-up found: it happened and this is the result, it did not happen, or there is no telling. */
export type Verdict<Value> = { readonly value: Value } | 'rerun' | 'unknown'

/** `'rerun'` if the work is safe to repeat, or a function that looks the effect up. */
export type Recover<Value, Context = unknown> =
  'rerun' | ((doubt: Doubt & Context) => Verdict<Value> | Promise<Verdict<Value>>)

/** The options that `run` and every binding share. */
export interface UseOptions {
  /** The key's lifetime from first use. `Infinity` makes it permanent. Default: 24 hours. */
  readonly ttlMs?: number | undefined
  /** How long a duplicate waits for the result before it is told `in-progress`. Default: 0. */
  readonly waitMs?: number | undefined
  /** After this long the lease is no longer renewed, and the signal aborts. Default: 15 minutes. */
  readonly maxRunMs?: number | undefined
  /** Says which thrown errors mean that nothing happened, so that the key is freed. Default: none. */
  readonly releaseOn?: ((error: unknown) => boolean) | undefined
  /** Dotted paths of payload fields that may differ between retries, such as `'client.sentAt'`. */
  readonly ignoreFields?: readonly string[] | undefined
  /** Runs the work with no guard while the store is down, so that it may run twice. Default: false. */
  readonly unguardedWhenStoreDown?: boolean | undefined
}

/** What an option must be, in words and as a test. */
export type Rule = readonly [expected: string, test: (value: unknown) => boolean]

export const A_FUNCTION: Rule = ['a function', (value) => typeof value === 'function']
export const A_BOOLEAN: Rule = ['true or false', (value) => typeof value === 'boolean']
export const POSITIVE: Rule = ['a positive number', (value) => typeof value === 'number' && value > 0]
export const NOT_NEGATIVE: Rule = ['0 or more', (value) => typeof value === 'number' && value >= 0]
export const STRINGS: Rule = [
  'an array of strings',
  (value) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
]
export const ANYTHING: Rule = ['anything', () => true]

export const USE_RULES = {
  ttlMs: POSITIVE,
  waitMs: NOT_NEGATIVE,
  maxRunMs: POSITIVE,
  releaseOn: A_FUNCTION,
  ignoreFields: STRINGS,
  unguardedWhenStoreDown: A_BOOLEAN,
  meta: ANYTHING,
  recover: ["'rerun' or a function", (value) => value === 'rerun' || typeof value === 'function'],
} satisfies Record<string, Rule>

/** Throws on an option that breaks its rule, and on one with no rule: a misspelt `ttlMs` must not pass. */
export function checkOptions(options: object, rules: Readonly<Record<string, Rule>>): void {
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name]
    const rule = rules[name]
    if (!rule) throw unknownOption(name, Object.keys(rules))
    if (value !== undefined && !rule[1](value)) throw new TypeError(`Engang: \`${name}\` must be ${rule[0]}.`)
  }
}

/** For stores, which check their own values: a misspelt `table` must not quietly mean the default one. */
export function checkOptionNames(options: object, known: readonly string[]): void {
  for (const name in options) if (!known.includes(name)) throw unknownOption(name, known)
}

function unknownOption(name: string, known: readonly string[]): TypeError {
  return new TypeError(`Engang: \`${name}\` is not an option. Known: ${known.join(', ')}.`)
}

/** Whether `releaseOn` accepts the error. One that throws has not said that nothing happened. */
export function releases({ releaseOn }: UseOptions, error: unknown): boolean {
  try {
    return releaseOn?.(error) === true
  } catch {
    return false
  }
}
