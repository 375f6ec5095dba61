import { randomUUID } from 'node:crypto'
import { createOnce } from '@engang/core'
import type { Store } from '@engang/core/store'
import type { Site } from './binding.ts'
import { assertFresh, assertProblem, assertReplay } from './expectations.ts'
import { unique } from './replies.ts'
import { CLIENT, type Draft, openDraft } from './server.ts'
import { type Answer, read } from './wire.ts'

const PARSINGS = ['parsed', 'raw']

const DRAFTS: readonly Draft[] = [
  { path: '/parcels?service=express&to=%C3%85rhus', body: '{"to":"Århus","weight":2.5,"tags":["a",null]}' },
  { method: 'PUT', type: 'application/x-www-form-urlencoded', body: 'to=%C3%85rhus&weight=2' },
  { type: 'application/octet-stream', body: Uint8Array.of(0, 255, 128) },
  { method: 'DELETE', type: null, body: '' },
]

/** The sites that every subject has, on the store's bare keys and the real clock. */
export function sharedSite(id: string, store: Store): Site<unknown> | undefined {
  if (!PARSINGS.includes(id)) return undefined
  return {
    once: createOnce({ store }),
    mounts: [{ scope: CLIENT }],
    parsed: id === 'parsed',
    handle: async () => unique(201, { location: '/parcels/1' }),
  }
}

/**
 * Checks that a key first used through one of these subjects replays through all of them. They must share a
 * store, and their URLs must have the same path.
 */
export async function replayAcross(urls: readonly string[]): Promise<void> {
  async function check(origin: string, parsing: string, draft: Draft): Promise<void> {
    const send = async (url: string, change?: Draft): Promise<Answer> =>
      read(await openDraft(`${url}/${parsing}`, parsing, { ...draft, ...change }))
    const first = await send(origin)
    assertFresh(first)
    for (const url of urls) {
      assertReplay(await send(url), first)
      assertProblem(await send(url, { path: '/labels' }), 'mismatch')
    }
  }

  for (const origin of urls)
    for (const parsing of PARSINGS)
      await Promise.all(DRAFTS.map((draft) => check(origin, parsing, { ...draft, key: randomUUID() })))
}
