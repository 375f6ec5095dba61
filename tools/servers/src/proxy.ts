import { once } from 'node:events'
import { connect, createServer, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOST, listen } from './port.ts'

/** A loopback TCP proxy that fails on demand. */
export interface FaultProxy {
  readonly port: number
  /** `url` with this proxy's port in place of the target's. */
  route(url: string): string
  /** Cuts the open connections. New ones work. */
  cut(): void
  /** Cuts the open connections, and each new one at once, until `heal`. */
  refuse(): void
  /** Holds all traffic back until `heal`, which delivers it. */
  hang(): void
  /** Holds traffic back for `ms` in each direction, until `heal`. */
  delay(ms: number): void
  /**
   * Forwards the next request (that contains `text`, if given) and cuts its connection in place of the reply.
   * Resolves once that has happened.
   */
  dropNextReply(text?: string): Promise<void>
  /** Ends `refuse`, `hang` and `delay`. */
  heal(): void
  /** Cuts everything and stops listening. */
  stop(): Promise<void>
}

/** Starts a proxy in front of a loopback port. */
export async function startProxy(targetPort: number): Promise<FaultProxy> {
  const sockets = new Set<Socket>()
  let refusing = false
  let delayMs = 0
  let hanging: Promise<void> | undefined
  let endHang = (): void => {}
  let drop: { text: string; done(): void } | undefined

  /** Passes on the chunks that `admit` accepts, and then the close, in the order they came. */
  function relay(from: Socket, to: Socket, admit: (chunk: Buffer) => boolean): void {
    let queue: Promise<unknown> = Promise.resolve()
    function enqueue(deliver: () => void): void {
      queue = Promise.all([queue, hanging, delayMs > 0 && sleep(delayMs)]).then(deliver)
    }
    sockets.add(from)
    from.on('data', (chunk) => admit(chunk) && enqueue(() => to.write(chunk)))
    // A close follows every error.
    from.on('error', () => {})
    from.on('close', () => {
      sockets.delete(from)
      enqueue(() => to.end())
    })
  }

  const server = createServer({ noDelay: true }, (client) => {
    if (refusing) return void client.destroy()
    const target = connect({ host: HOST, port: targetPort, noDelay: true })
    let dropped: (() => void) | undefined
    relay(client, target, (request) => {
      if (drop && request.includes(drop.text)) {
        dropped = drop.done
        drop = undefined
      }
      return true
    })
    relay(target, client, () => {
      if (!dropped) return true
      client.destroy()
      target.destroy()
      dropped()
      return false
    })
  })
  const port = await listen(server)

  function cut(): void {
    for (const socket of sockets) socket.destroy()
  }

  return {
    port,
    route: (url) => url.replace(`${HOST}:${targetPort}`, `${HOST}:${port}`),
    cut,
    refuse() {
      refusing = true
      cut()
    },
    hang() {
      hanging ??= new Promise((resolve) => {
        endHang = resolve
      })
    },
    delay(ms) {
      delayMs = ms
    },
    dropNextReply: (text = '') =>
      new Promise((done) => {
        drop = { text, done }
      }),
    heal() {
      refusing = false
      delayMs = 0
      hanging = undefined
      endHang()
    },
    async stop() {
      cut()
      await once(server.close(), 'close')
    },
  }
}
