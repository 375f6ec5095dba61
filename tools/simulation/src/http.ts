import {
  type Attempt,
  IdempotencyError,
  type Once,
  type Recover,
  type RunResult,
  type UseOptions,
} from '@engang/core'
import { type Binding, type Exchange, Guard, type Reply, type ReplyInit } from '@engang/core/http'
import { isExpected, Refusal } from './errors.ts'
import type { Value } from './history.ts'
import type { Rendering } from './scenario.ts'

/** What the application gives Engang for one call, whatever the interface. */
export interface Use {
  readonly work: (attempt: Attempt) => Promise<Value>
  readonly recover: Recover<Value> | undefined
  readonly options: UseOptions & { readonly meta: Value }
}

export const STATUS = { created: 201, refused: 422, failed: 502 } as const

/** The least that a binding can be. Its request is the value that its response will carry. */
const binding: Binding<Value> = {
  method: () => 'POST',
  url: () => '/',
  header: ({ id }, name) => (name === 'idempotency-key' ? id.key : undefined),
  body: ({ payload }) => ({ bytes: Buffer.from(payload ?? '') }),
  isDeliberate: () => false,
}

/** Serves one request, and reports as `run` does: the response as a value, or Engang's own answer as an error. */
export async function post(
  once: Once,
  request: Value,
  rendering: Rendering,
  { work, recover, options }: Use,
): Promise<RunResult<Value>> {
  const mounting = { ...options, scope: request.id.scope, keyPattern: /./, recover: overHttp(recover) }
  // The guard marks the object that it is given.
  const decision = await new Guard(once, mounting, binding).decide({ ...request })
  if (decision.action === 'pass') throw new Error('A request with a key was not guarded.')
  if (decision.action === 'reply') return read(decision.reply)

  const { exchange } = decision
  const response = await work(exchange.attempt).then(created, async (error: unknown) =>
    responseOf(await render(exchange, error, rendering), request),
  )
  return read((await exchange.finish(response)) ?? response)
}

/** The response of a handler that succeeded, or a verdict that says that one did. */
export function created(value: Value): Reply {
  return responseOf(STATUS.created, value)
}

/** The value that a response carries, with its status. */
export function carriedBy({ status, body }: Reply): Value {
  return { ...JSON.parse(body.toString()), status }
}

function responseOf(status: number, value: Value): Reply {
  return { status, headers: {}, body: Buffer.from(JSON.stringify(value)) }
}

/** Gives the status that stands for a handler's error, or throws it on where the binding would see no response. */
async function render(exchange: Exchange, error: unknown, rendering: Rendering): Promise<number> {
  // A 5xx would hide it from the invariants.
  if (!isExpected(error)) throw error
  if (rendering !== 'returned') exchange.threw(error)
  if (rendering !== 'unseen') return error instanceof Refusal ? STATUS.refused : STATUS.failed
  await exchange.fail()
  throw error
}

function read(reply: Reply): RunResult<Value> {
  const { headers, body } = reply
  if (headers['content-type'] === 'application/problem+json')
    throw new IdempotencyError(JSON.parse(body.toString()).code)
  return { value: carriedBy(reply), replayed: 'idempotency-replayed' in headers }
}

function overHttp(recover: Recover<Value> | undefined): Recover<ReplyInit> | undefined {
  if (typeof recover !== 'function') return recover
  return async (doubt) => {
    const verdict = await recover(doubt)
    return typeof verdict === 'object' ? { value: created(verdict.value) } : verdict
  }
}
