import type { ServerResponse } from 'node:http'
import type { Reply } from '../record/reply.ts'
import { type GivenHeaders, setGivenHeaders } from './message.ts'

/** Headers that describe a body, and so are wrong for any other. */
const BODY_HEADERS = ['content-type', 'content-length', 'content-encoding', 'transfer-encoding', 'etag']

/**
 * Makes a response end with this reply's status and bytes, whatever the framework writes to it.
 *
 * A stored response has been through the middleware in front once. On a replay that middleware sets its headers
 * afresh, but must not wrap, sign or compress the body a second time.
 */
export function pinReply(response: ServerResponse, { status, headers, body }: Reply): void {
  const { writeHead, write, end } = response
  Object.assign(response, {
    writeHead(...args: unknown[]): ServerResponse {
      setGivenHeaders(response, args.find((argument) => typeof argument === 'object') as GivenHeaders)
      return response
    },
    write: (): boolean => true,
    end(): ServerResponse {
      Object.assign(response, { writeHead, write, end, statusCode: status })
      if (response.req.httpVersionMajor === 1) response.statusMessage = ''
      for (const name of BODY_HEADERS) if (response.hasHeader(name)) response.removeHeader(name)
      for (const [name, value] of Object.entries(headers)) {
        if (!response.hasHeader(name)) response.setHeader(name, value)
      }
      if (body.length > 0) response.setHeader('content-length', body.length)
      return response.end(body)
    },
  })
}
