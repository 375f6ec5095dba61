import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { HOST } from './http.ts'

// RFC 1928, sections 3 and 6.
const NO_AUTHENTICATION = Uint8Array.of(5, 0)
const CONNECTED = Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0)

/**
 * A SOCKS5 door to the given loopback ports and no others. MongoDB's driver finds the members of a replica set
 * by itself, so only this way does all of its traffic pass one fault proxy.
 */
export async function startSocks(ports: readonly number[]): Promise<{ port: number; stop(): void }> {
  async function serve(client: Socket): Promise<void> {
    await once(client, 'data')
    client.write(NO_AUTHENTICATION)
    const [request] = (await once(client, 'data')) as [Buffer]
    const port = request.readUInt16BE(request.length - 2)
    if (!ports.includes(port)) throw new Error('Not a member.')
    const member = connect({ host: HOST, port, noDelay: true })
    client.write(CONNECTED)
    await pipeline(client, member, client)
  }

  const server = createServer({ noDelay: true }, (client) => void serve(client).catch(() => client.destroy()))
  await once(server.listen(0, HOST), 'listening')
  return { port: (server.address() as AddressInfo).port, stop: () => void server.close() }
}
