// A host: one process with one store, which every binding serves on a port of its own. Sharing the process is what
// lets the bindings share the memory store.

import type { RequestListener } from 'node:http'
import { serveLoopback } from '../loopback.ts'
import { connect } from './connect.ts'
import type { Role, Settings } from './settings.ts'

// However the demo ends, this process ends with it.
process.on('disconnect', () => process.exit())

const settings: Settings = JSON.parse(process.env.DEMO_HOST ?? '')
const store = await connect[settings.store](settings.storeUrl, `engang_demo_${settings.role}`)
const role: Role = await (settings.role === 'parcels' ? import('./parcels.ts') : import('./contract.ts'))

/** Loads a framework at its first request, so that the process is back quickly after a crash. */
function lazily(load: () => Promise<RequestListener>): RequestListener {
  let loading: Promise<RequestListener> | undefined
  return async (request, response) => {
    try {
      loading ??= load()
      await (await loading)(request, response)
    } catch (error) {
      console.error(error)
      response.destroy()
    }
  }
}

const ports = Object.entries(role.listeners(store, settings)).map(async ([name, load]) => {
  const { port } = await serveLoopback(lazily(load))
  return [name, port]
})
process.send?.(Object.fromEntries(await Promise.all(ports)))
