import type { ServerResponse } from 'node:http'
import { Socket } from 'node:net'
import type { Readable } from 'node:stream'

type Emit = (event: string | symbol, ...args: unknown[]) => boolean

/**
 * Lets a held response be written to its end after the client has hung up, so that the retry gets it. Left alone,
 * `pipe` and `pipeline` stop at `close`, and refuse a response that has closed already.
 *
 * Returns the function to call when the response is no longer held. It lets the streams see the truth.
 */
export function outliveClient(response: ServerResponse, onPipe: (source: Readable) => void): () => void {
  let held = true
  let piped = false
  let gone = false

  const setClosed = (closed: boolean): void =>
    void Object.assign(response, { destroyed: closed, _closed: closed })
  const hideHangUp = (): void => {
    if (!held) return
    gone = true
    setClosed(false)
    if (response.socket) response.detachSocket(response.socket)
  }

  // A handler that waits for `close` still hears it, unless a stream is writing the response for it.
  if (response.closed) hideHangUp()
  else response.on('close', hideHangUp)
  response.on('pipe', (source: Readable) => {
    onPipe(source)
    if (held) lendSocket(response)
    if (piped) return
    piped = true
    const emit: Emit = response.emit.bind(response)
    ;(response as { emit: Emit }).emit = (event, ...args) => {
      if (event !== 'close' || !held) return emit(event, ...args)
      hideHangUp()
      return true
    }
  })

  return () => {
    held = false
    if (!gone) return
    setClosed(true)
    if (!piped) return
    if (response.writableEnded) response.emit('finish')
    response.emit('close')
  }
}

/**
 * `sendFile` watches the socket itself, from just after it pipes, and drops its file when that closes. For that
 * moment the response shows a stand-in, which closes only when the response is seen to.
 */
function lendSocket(response: ServerResponse): void {
  const { socket } = response
  if (socket instanceof StandIn) return
  const standIn = new StandIn().on('error', () => {})
  // The `on-finished` package would otherwise reuse the watch that it already has on the real socket.
  Object.assign(response, { socket: standIn, __onFinished: null })
  response.once('close', () => standIn.destroy())
  queueMicrotask(() => {
    Object.assign(response, { socket })
    // The application destroyed the response in that moment, and meant the real connection.
    if (standIn.destroyed) socket?.destroy()
  })
}

class StandIn extends Socket {}
