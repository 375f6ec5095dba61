import { writeSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createOnce, type OnceEvent } from '@engang/core'
import { BINDINGS, type BindingName } from './bindings.ts'
import { CONNECT, type StoreName } from './connect.ts'
import { HOST } from './http.ts'
import { LEASE_MS, openShop } from './shop.ts'

export interface Settings {
  readonly binding: BindingName
  readonly store: StoreName
  readonly url: string
  readonly ledgerPort: number
  readonly careless: boolean
}

const STORE_TIMEOUT_MS = 700
const DRAIN_MS = 10_000

/** Synchronous, so that a line is out before the response that follows it, whenever the process is killed. */
function onEvent(event: OnceEvent): void {
  if (event.type === 'recovered') writeSync(1, `recovered-${event.verdict} ${event.id.key}\n`)
  if (event.type === 'write-delayed' || event.type === 'lease-lost')
    writeSync(1, `${event.type} ${event.id.key}\n`)
}

process.on('disconnect', () => process.exit(1))

const settings: Settings = JSON.parse(String(process.argv[2]))
const { store } = await CONNECT[settings.store](settings.url)
const once = createOnce({ store, leaseMs: LEASE_MS, storeTimeoutMs: STORE_TIMEOUT_MS, onEvent })
const server = createServer(
  await BINDINGS[settings.binding](once, openShop(settings.ledgerPort, settings.careless)),
)

process.on('SIGTERM', async () => {
  server.close()
  const unfinished = await once.drain({ timeoutMs: DRAIN_MS })
  for (const { key } of unfinished) writeSync(1, `undrained ${key}\n`)
  process.exit(0)
})
server.listen(0, HOST, () => process.send?.((server.address() as AddressInfo).port))
