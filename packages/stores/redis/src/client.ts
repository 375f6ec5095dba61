import { createHash } from 'node:crypto'

/** A connection to one server. */
export interface RedisNode {
  info(section: string): Promise<string>
  scan(
    cursor: string,
    match: 'MATCH',
    pattern: string,
    count: 'COUNT',
    size: number,
  ): Promise<[string, string[]]>
}

/** What the store uses of a `Redis` or `Cluster`. It is spelled out so that ioredis 5 and 6 both fit. */
export interface RedisClient extends RedisNode {
  readonly isCluster: boolean
  readonly options: { readonly keyPrefix?: string | undefined }
  defineCommand(name: string, definition: { lua: string; numberOfKeys?: number }): void
  nodes?(role: 'master'): RedisNode[]
}

/** Runs a script on some keys: on a Cluster, exactly one. */
export type Script<Reply> = (keys: readonly string[], args: readonly string[]) => Promise<Reply>

/** Throws unless this is an ioredis client. A URL is not echoed, since it may hold a password. */
export function assertClient(client: RedisClient): void {
  if (typeof client?.defineCommand === 'function' && typeof client.isCluster === 'boolean') return
  throw new TypeError(
    'redisStore takes an ioredis client, not a URL, options or a node-redis client: ' +
      "import { Redis } from 'ioredis' and pass new Redis(url).",
  )
}

/** Errors get logged, and those of ioredis hold their command: a batch of records, or a password. */
export function rethrowBare(error: Error): never {
  throw new Error(`Redis: ${error.message}`)
}

/** Adds a script to the client, which loads it again whenever a server has forgotten it. */
export function defineScript<Reply>(client: RedisClient, lua: string): Script<Reply> {
  // Named by its text, so that two versions of this package can share a client.
  const name = `engang_${createHash('sha256').update(lua).digest('hex').slice(0, 12)}`
  // Auto-pipelining on a Cluster routes by the first argument, which must then be the key and not a count.
  client.defineCommand(name, client.isCluster ? { lua, numberOfKeys: 1 } : { lua })
  const command: (...args: (string | number)[]) => Promise<Reply> = Reflect.get(client, name).bind(client)
  return client.isCluster
    ? (keys, args) => command(...keys, ...args).catch(rethrowBare)
    : (keys, args) => command(keys.length, ...keys, ...args).catch(rethrowBare)
}

/** The servers that take writes. */
export async function primaries(client: RedisClient): Promise<RedisNode[]> {
  if (!client.nodes) return [client]
  // A Cluster knows all its nodes only once it is ready, and a command waits for that.
  await client.scan('0', 'MATCH', '', 'COUNT', 1).catch(rethrowBare)
  return client.nodes('master')
}
