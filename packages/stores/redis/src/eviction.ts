import { primaries, type RedisClient, type RedisNode, rethrowBare } from './client.ts'

/** A policy can be changed, or arrive with a failover, while the application runs. */
const RECHECK_MS = 60_000

/** How a server says that INFO is forbidden or removed. Any other failure leaves the question open. */
const HIDDEN = /^(NOPERM|ERR)\b/

/** The policy by which this server evicts, if it shows one. */
async function evictionPolicy(node: RedisNode): Promise<string | undefined> {
  const info = await node
    .info('memory')
    .catch((error: Error) => (HIDDEN.test(error.message) ? '' : rethrowBare(error)))
  const policy = /^maxmemory_policy:(\S+)/m.exec(info)?.[1]
  return /^maxmemory:[1-9]/m.test(info) && policy !== 'noeviction' ? policy : undefined
}

/**
 * Lets `send` through while no server may evict a record. Calls wait for the first check, and for a new one
 * after a refusal; otherwise checks run beside the traffic, and cost it nothing.
 */
export function unlessEvicting<Input, Output>(
  client: RedisClient,
  send: (input: Input) => Promise<Output>,
): (input: Input) => Promise<Output> {
  let safe = false
  let checkedAt = 0
  let checking: Promise<void> | undefined

  async function inspect(): Promise<void> {
    checkedAt = performance.now()
    const policies = await Promise.all((await primaries(client)).map(evictionPolicy))
    const policy = policies.find(Boolean)
    safe = !policy
    if (safe) return
    throw new Error(
      `Redis has maxmemory-policy ${policy}, so it may drop a record and let an operation run twice. ` +
        'Set maxmemory-policy to noeviction, or accept that risk with redisStore(redis, { allowEviction: true }).',
    )
  }

  function check(): Promise<void> {
    checking ??= inspect().finally(() => {
      checking = undefined
    })
    return checking
  }

  return (input) => {
    if (!safe) return check().then(() => send(input))
    // A refusal reaches the next caller, and a check that gets no answer changes nothing.
    if (performance.now() - checkedAt > RECHECK_MS) check().catch(() => {})
    return send(input)
  }
}
