import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Subject } from './subject.ts'

/** A server on 127.0.0.1 that hosts a subject. */
export interface Running {
  /** Where the subject's routes start, with no slash at the end: `http://127.0.0.1:3000/api`. */
  readonly url: string
  close(): unknown
}

/** Hosts a subject whose applications are Node request listeners, on a free port under `/api`. */
export async function serve(subject: Subject<RequestListener>): Promise<Running> {
  const server = createServer(async (request, response) => {
    try {
      if (request.url?.startsWith('/api/control?')) response.end(await subject.control(request.url))
      else (await subject.appFor(request.headers))(request, response)
    } catch (error) {
      response.writeHead(502).end(String(error))
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
