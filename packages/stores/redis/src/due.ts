import type { Store } from '@engang/core/store'
import { defineScript, primaries, type RedisClient, type RedisNode, rethrowBare } from './client.ts'
import { HEAD_BYTES, isDue } from './format.ts'

/** A key of another type is no row, and must not end the listing. */
const HEADS = `
local heads = {}
for i, key in ipairs(KEYS) do
  local head = redis.pcall('GETRANGE', key, 0, ${HEAD_BYTES})
  heads[i] = type(head) == 'string' and head or ''
end
return heads`

/** Few enough that a page delays other commands by well under a millisecond. */
const PAGE_SIZE = 250

async function* pages(node: RedisNode, start: string): AsyncIterable<string[]> {
  const pattern = `${start.replace(/[\\*?[\]]/g, '\\$&')}*`
  let cursor = '0'
  do {
    const [next, keys] = await node.scan(cursor, 'MATCH', pattern, 'COUNT', PAGE_SIZE).catch(rethrowBare)
    if (keys.length > 0) yield keys
    cursor = next
  } while (cursor !== '0')
}

/** Makes a `due` that scans. An index would cost every write time and memory, for a listing that is rare. */
export function dueScanner(client: RedisClient, prefix: string): Store['due'] {
  const script = defineScript<string[]>(client, HEADS)
  // ioredis puts its `keyPrefix` before a script's keys, but not before a SCAN's pattern.
  const start = `${client.options.keyPrefix ?? ''}${prefix}`

  async function readHeads(redisKeys: readonly string[]): Promise<string[]> {
    if (!client.isCluster) return script(redisKeys, [])
    return (await Promise.all(redisKeys.map((key) => script([key], [])))).flat()
  }

  return async function* due(time) {
    for (const node of await primaries(client)) {
      for await (const page of pages(node, start)) {
        const keys = page.map((key) => key.slice(start.length))
        const heads = await readHeads(keys.map((key) => prefix + key))
        yield* keys.filter((_, index) => isDue(heads[index] ?? '', time))
      }
    }
  }
}
