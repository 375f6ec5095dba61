import type { Attempt } from '../engine/attempt.ts'
import { Claim } from '../engine/claim.ts'
import { exchangeOf } from './exchange.ts'

// A registered symbol, so that two copies of this package give a request the same attempt.
const KEYLESS = Symbol.for('engang.keyless')

/** How to tell what a binding guards from the objects around it, such as the response or the raw request. */
export interface Shape {
  /** What to pass, for the error message. */
  readonly name: string
  /** Properties that none of the others has all of. */
  readonly members: readonly string[]
}

/** Makes a binding's `getAttempt`. Another object's attempt would store nothing, and its steps repeat, so it throws. */
export function attemptGetter({ name, members }: Shape): (request: object) => Attempt {
  function fits(given: unknown): boolean {
    if (typeof given !== 'object' || given === null) return false
    return isLiteral(given) || members.every((member) => member in given)
  }

  return function getAttempt(request: { [KEYLESS]?: Attempt }): Attempt {
    const exchange = request && exchangeOf(request)
    if (exchange) return exchange.attempt
    if (!fits(request)) throw new TypeError(`Engang: getAttempt takes ${name}, as \`scope\` does.`)
    request[KEYLESS] ??= keylessAttempt(request)
    return request[KEYLESS]
  }
}

/** Middleware in front of the guard may keep this for the handler, so it gives way once the key is claimed. */
function keylessAttempt(request: object): Attempt {
  return new Proxy(new Claim().attempt, {
    get: (keyless, name: keyof Attempt) => (exchangeOf(request)?.attempt ?? keyless)[name],
  })
}

/** A unit test's stand-in for a request, from any realm. A framework's own objects are instances. */
function isLiteral(value: object): boolean {
  return Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null
}

/**
 * The attempt of a Node or Fetch request. One with no key gets an attempt that stores nothing, so handlers need no
 * second path.
 */
export const attemptOf: (request: object) => Attempt = attemptGetter({
  name: 'the request',
  members: ['headers', 'method'],
})
