import type { Lineup, Member } from './lineup.ts'

/** A request that the demo turns away before it reaches the API. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

/** Checks that a caller named one of `names`. */
export function oneOf<Name extends string>(what: string, given: unknown, names: readonly Name[]): Name {
  const name = names.find((candidate) => candidate === given)
  if (name) return name
  throw new Refusal(400, `${what} must be one of ${names.join(', ')}.`)
}

/** Waits for a binding or store that is still starting, and refuses one that is not coming. */
export async function whenReady<Name extends Member>(lineup: Lineup, name: Name): Promise<Name> {
  const { status, reason } = await lineup.settled(name)
  if (status === 'ready') return name
  throw new Refusal(503, `${name} is not running. ${reason}`)
}
