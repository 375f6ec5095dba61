import { withoutFields } from '../payload/fields.ts'
import { fingerprintOf } from '../payload/fingerprint.ts'
import type { Meaning, MediaType } from './body.ts'
import { parseUrlEncoded } from './form.ts'

/** A path with characters that the Fetch API would rewrite is rewritten here too, so that all bindings agree. */
const PLAIN_PATH = /^\/[\w/~-]*$/
const ORIGIN = /^https?:\/\/[^/?]*/i

export function splitUrl(url: string): [path: string, query: string] {
  const mark = url.indexOf('?')
  const path = mark === -1 ? url : url.slice(0, mark)
  return [
    PLAIN_PATH.test(path)
      ? path
      : new URL(`http://host${path.replace(ORIGIN, '').replace(/^\/?/, '/')}`).pathname,
    mark === -1 ? '' : url.slice(mark + 1),
  ]
}

/** Equal for the same method, path, query, media type and body, each by its meaning. */
export function fingerprintOfRequest(
  method: string,
  url: string,
  type: MediaType,
  [reading, body]: Meaning,
  ignoreFields: readonly string[] | undefined,
): string {
  const [path, query] = splitUrl(url)
  const fields = query && (parseUrlEncoded(query) ?? query)
  return fingerprintOf(withoutFields(body, ignoreFields), [method, path, fields, type.essence, reading])
}
