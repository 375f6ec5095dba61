import type { IncomingMessage } from 'node:http'

function isUnread(request: IncomingMessage): boolean {
  return !request.readableEnded && request.readableLength > 0
}

/** Whether the client has hung up and taken an unread body with it, so that a handler would run without one. */
export function lostItsBody(request: IncomingMessage): boolean {
  return isUnread(request) && request.socket.readable === false
}

/**
 * Keeps a body that has arrived for a parser behind Engang, though the client hangs up. Left alone, HTTP/1 discards
 * it and parsers skip a request whose socket has closed, so the retry would get the answer to a request with no body.
 * Returns the function that lets the request see the hang-up.
 */
export function keepBody(request: IncomingMessage): (() => void) | undefined {
  if (request.httpVersionMajor !== 1 || !isUnread(request)) return undefined
  const { destroy } = request
  let { socket } = request
  let released = false
  let postponed: (() => void) | undefined
  const isKept = (): boolean =>
    !released && socket?.readable === false && request.complete && isUnread(request)

  request.destroy = (error) => {
    if (!isKept()) return destroy.call(request, error)
    postponed = () => destroy.call(request, error)
    return request
  }
  Object.defineProperty(request, 'socket', {
    get: () => (isKept() ? Object.create(socket, { readable: { value: true } }) : socket),
    set(value): void {
      socket = value
    },
  })
  return () => {
    released = true
    postponed?.()
  }
}
