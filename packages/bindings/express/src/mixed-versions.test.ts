import { createRequire } from 'node:module'
import { describe, expect, it } from 'vitest'
import { start } from '../test/app.ts'

const require = createRequire(import.meta.url)

/** A copy of Express whose Layer no other test has had wrapped. */
function freshCopy(name) {
  for (const path in require.cache)
    if (/node_modules.(express|router)\b/.test(path)) delete require.cache[path]
  return require(name)
}

function book() {
  throw Object.assign(new Error('The carrier has no such route.'), { status: 404 })
}

const render = (error, _req, res, _next) => res.sendStatus(error.status)
const hidden = (handler) => (req, res, next) => handler(req, res, next)
const routed = (inner, ...front) => inner.post('/parcels', ...front, book).use(render)

const ARRANGEMENTS = {
  'a router': (other, guard) => [guard, routed(other.Router())],
  'a router that a function calls': (other, guard) => [guard, hidden(routed(other.Router()))],
  'a router with a guarded route': (other, guard) => [routed(other.Router(), guard)],
  'a router with guarded middleware': (other, guard) => [other.Router().use(guard, book, render)],
  'a sub-application': (other, guard) => [guard, routed(other())],
  "a sub-application's middleware": (other, guard) => [guard, other().use(book, render)],
  'a sub-application that a function calls': (other, guard) => [guard, hidden(other().use(book, render))],
  'the parent of a guarded sub-application': (other, guard) => [other().use(guard), book, render],
}

describe.each([
  ['express', 'express4'],
  ['express4', 'express'],
])('%s with parts from %s', (outer, inner) => {
  it.each(Object.keys(ARRANGEMENTS))("an SDK's 404 frees no key in %s", async (name) => {
    const { app, guard, send, state } = await start(freshCopy(outer))
    app.use(ARRANGEMENTS[name](freshCopy(inner), guard()))
    expect((await send()).status).toBe(404)
    expect(await state()).toBe('in-doubt')
  })
})
