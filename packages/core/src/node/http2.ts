import type { ServerResponse } from 'node:http'
import type { Http2ServerResponse } from 'node:http2'

/** Gives an HTTP/2 response the fields that a capture writes. Node's own are read-only there, or warn when used. */
export function dressAsHttp1(response: ServerResponse): void {
  const { stream } = response as unknown as Http2ServerResponse
  const fields = response as ServerResponse & { _header: string | null; _closed: boolean }
  Object.defineProperties(response, {
    _header: { value: null, writable: true },
    _closed: { value: stream.closed, writable: true },
    statusMessage: { value: '', writable: true },
    socket: { value: response.socket, writable: true },
    headersSent: { get: () => fields._header !== null || stream.headersSent },
    closed: { get: () => fields._closed },
    stream: { value: stream, writable: true },
    // Fastify looks at the stream, as others do at the socket, to see whether the client has left.
    detachSocket: { value: () => Object.assign(response, { socket: null, stream: undefined }) },
  })
}
