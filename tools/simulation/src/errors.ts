import { IdempotencyError } from '@engang/core'

/** Leaves the key in doubt. */
export class Failure extends Error {}
/** Says that nothing was done, which is not always true. */
export class Refusal extends Error {}

/** Whether an error is one that the plans or the network make, or a refusal by Engang. */
export function isExpected(error: unknown): boolean {
  return (
    error instanceof Failure ||
    error instanceof Refusal ||
    error instanceof IdempotencyError ||
    /^Error: (Connection lost|Write conflict)\.$/.test(String(error))
  )
}
