import type { Swap, SwapResult } from '@engang/core/store'
import { defineScript, type RedisClient } from './client.ts'
import { decode, encode, opening } from './format.ts'

/**
 * ARGV is one new string per key, and then one plan of "opening,ttl;" per key: every argument costs both sides.
 * It reads before it writes, so that a server out of memory still gives replays. READONLY fails the whole call,
 * because that is where the client's `reconnectOnError` looks for it.
 */
const SWAP = `
local replies, i = {}, 0
for opening, ttl in string.gmatch(ARGV[#ARGV], '([^,]*),([^;]*);') do
  i = i + 1
  local held = redis.pcall('GET', KEYS[i])
  local matches = not held
  if opening ~= '' then matches = type(held) == 'string' and string.sub(held, 1, #opening) == opening end
  if matches then
    local set
    if ttl == '' then set = redis.pcall('SET', KEYS[i], ARGV[i])
    else set = redis.pcall('SET', KEYS[i], ARGV[i], 'PX', ttl) end
    if set.err and string.find(set.err, 'READONLY') then return set end
    replies[i] = set.err ~= nil and set
  else
    replies[i] = held or {}
  end
end
return replies`

/** Nothing stood in the way; what did; there was no row to replace; or Redis refused. */
type Reply = null | string | [] | Error

/** Makes the function that sends a batch of swaps as one script call. */
export function swapSender(
  client: RedisClient,
  prefix: string,
): (swaps: readonly Swap[]) => Promise<SwapResult[]> {
  const script = defineScript<Reply[]>(client, SWAP)

  return async (swaps) => {
    const now = Date.now()
    const keys: string[] = []
    const args: string[] = []
    let plan = ''
    for (const { row, expected } of swaps) {
      // Relative, so that the server's clock does not matter.
      const ttl = row.purgeAt === undefined ? '' : Math.max(1, row.purgeAt - now)
      keys.push(prefix + row.key)
      args.push(encode(row))
      plan += `${expected === null ? '' : opening(expected)},${ttl};`
    }
    args.push(plan)

    const replies = await script(keys, args)
    return swaps.map(({ row }, index) => {
      const reply = replies[index]
      if (reply === null) return row
      if (typeof reply === 'string') return decode(reply, prefix + row.key)
      return Array.isArray(reply)
        ? null
        : new Error(`Redis refused a write: ${reply?.message}`, { cause: reply })
    })
  }
}
