import { inspect } from 'node:util'
import { IdempotencyError } from '@engang/core'
import { toGraphQLError } from './errors.ts'

/** What was not kept of an object. */
export interface Losses {
  /** The names of members, and whether each was enumerable. */
  readonly lost: [name: string, enumerable: boolean][]
  /** Likewise its symbol keys, which another process can know only by their descriptions. */
  symbols?: [description: string, enumerable: boolean][]
  /** Set for a Proxy, which may have had a member of any name. */
  proxy?: true
}

/** These only label an object in a log, which is no reason to fail. */
const LABELS: symbol[] = [Symbol.toStringTag, inspect.custom]

/** To read a lost member as undefined would be a wrong replay. */
export function failOnLosses(copy: object, losses: Losses): void {
  const { lost, symbols, proxy } = losses
  // Nobody holds these new symbols, but a spread reads them.
  const spread = symbols?.map(([description, enumerable]) => [Symbol(description), enumerable] as const) ?? []
  for (const [key, enumerable] of [...lost, ...spread]) {
    Object.defineProperty(copy, key, { enumerable, get: () => notKept(`\`${String(key)}\``) })
  }
  if (proxy || symbols) Object.setPrototypeOf(copy, failingPrototype(Object.getPrototypeOf(copy), losses))
}

/** Catches the reads of keys that cannot be defined in advance: symbols, and the names that a Proxy answered. */
function failingPrototype(prototype: object, { symbols = [], proxy }: Losses): object {
  const isLost = (key: string | symbol) =>
    typeof key === 'string'
      ? proxy
      : !LABELS.includes(key) && symbols.some(([description]) => description === (key.description ?? ''))
  const has = (target: object, key: string | symbol) =>
    key in target || (isLost(key) ? notKept(`\`${String(key)}\``) : false)
  return new Proxy(Object.create(prototype), {
    has,
    get: (target, key, receiver) => (has(target, key) ? Reflect.get(target, key, receiver) : undefined),
  })
}

export function notKept(part: string): never {
  const detail =
    `The mutation ran, but ${part} of its result was not stored. Look it up; do not repeat it. ` +
    'On the server, return plain data, or list the class in the `classes` option.'
  throw toGraphQLError(new IdempotencyError('result-not-kept', { detail }))
}
