import type { ServerResponse } from 'node:http'
import { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import { keepBody } from './unread-body.ts'

type Emit = (event: string | symbol, ...args: unknown[]) => boolean

export interface HangUp {
  /** Keeps a hang-up from the response's listeners. A pipe does this by itself. */
  mute(): void
  /** To call when the response is no longer held. It lets the streams see the truth. */
  rejoin(): void
}

/**
 * Lets a held response be written to its end after the client has hung up, so that the retry gets it. Left alone,
 * `pipe` and `pipeline` stop at `close`, and refuse a response that has closed already.
 */
export function outliveClient(response: ServerResponse, onPipe: (source: Readable) => void): HangUp {
  let held = true
  let muted = false
  let gone = false
  const releaseBody = keepBody(response.req)

  const setClosed = (closed: boolean): void =>
    void Object.assign(response, { destroyed: closed, _closed: closed })
  const hideHangUp = (): void => {
    if (!held) return
    gone = true
    setClosed(false)
    if (response.socket) response.detachSocket(response.socket)
  }

  const mute = (): void => {
    if (muted) return
    muted = true
    const emit: Emit = response.emit.bind(response)
    ;(response as { emit: Emit }).emit = (event, ...args) => {
      // A held response cannot have finished, but HTTP/2 says so when the client leaves.
      if (!held || (event !== 'close' && event !== 'finish')) return emit(event, ...args)
      hideHangUp()
      return true
    }
  }

  // A handler that waits for `close` still hears it, unless a stream is writing the response for it.
  if (response.closed) hideHangUp()
  else response.on('close', hideHangUp)
  response.on('pipe', (source: Readable) => {
    onPipe(source)
    if (held) lendSocket(response)
    mute()
  })

  const rejoin = (): void => {
    held = false
    releaseBody?.()
    if (!gone) return
    setClosed(true)
    if (!muted) return
    if (response.writableEnded) response.emit('finish')
    response.emit('close')
  }
  return { mute, rejoin }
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
