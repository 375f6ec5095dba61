import { once } from 'node:events'
import { type AddressInfo, createServer, type Server } from 'node:net'

/** Every server and proxy here listens on this address alone. */
export const HOST = '127.0.0.1'

/** Listens on a loopback port that the system picks, and returns it. */
export async function listen(server: Server): Promise<number> {
  await once(server.listen(0, HOST), 'listening')
  return (server.address() as AddressInfo).port
}

/** A loopback port that was free a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer()
  const port = await listen(server)
  await once(server.close(), 'close')
  return port
}
