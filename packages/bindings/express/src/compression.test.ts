import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import compression from 'compression'
import { describe, expect, it, vi } from 'vitest'
import { start } from '../test/app.ts'
import { versions } from '../test/versions.ts'

const LABEL = 'Århus, Denmark. '.repeat(20_000)

const DECODERS = { gzip: gunzipSync, br: brotliDecompressSync, identity: (bytes) => bytes }

const HANDLERS = {
  send: (_req, res) => res.type('text').send(LABEL),
  write(_req, res) {
    res.type('text').write(LABEL.slice(0, 5000))
    res.end(LABEL.slice(5000))
  },
}

const arrangements = ['before', 'after'].flatMap((order) =>
  Object.keys(DECODERS).flatMap((first) => Object.keys(HANDLERS).map((how) => [order, first, how])),
)

describe.each(versions)('%s', (_, express) => {
  it.each(arrangements)(
    'with compression %s Engang, a %s response made by %s replays in an encoding that each retry accepts',
    async (order, first, how) => {
      const { app, guard, send } = await start(express)
      const handler = vi.fn(HANDLERS[how])
      app.use(order === 'before' ? [compression(), guard()] : [guard(), compression()], handler)

      for (const [index, accepted] of [first, ...Object.keys(DECODERS), undefined].entries()) {
        const { headers, bytes, replayed } = await send({
          headers: accepted && { 'accept-encoding': accepted },
        })
        const encoding = headers['content-encoding'] ?? 'identity'
        expect(index === 0 ? [first] : [accepted, 'identity']).toContain(encoding)
        expect(DECODERS[encoding](bytes).toString() === LABEL).toBe(true)
        expect(replayed).toBe(index > 0)
      }
      expect(handler).toHaveBeenCalledOnce()
    },
  )
})
