import type { RequestListener } from 'node:http'
import type { Subject } from '@engang/conformance/app'
import type { Store } from '@engang/core'
import { nextServer } from './next-server.ts'
import type { Listeners } from './settings.ts'

type Subjects = Record<`${string}Subject`, (...needs: unknown[]) => Subject<RequestListener>>

/** Serves the subject that a binding's own tests run the contract on, so that the matrix checks just what they do. */
async function subjectOf(binding: string, ...needs: unknown[]): Promise<RequestListener> {
  const file = new URL(`../../../../packages/bindings/${binding}/test/subject.ts`, import.meta.url)
  const subjects: Subjects = await import(file.href)
  const subject = subjects[`${binding}Subject`]?.(...needs)
  if (!subject) throw new Error(`${file} does not export ${binding}Subject.`)
  return async (request, response) => {
    if (request.url?.startsWith('/contract/control?')) response.end(await subject.control(request.url))
    else (await subject.appFor(request.headers))(request, response)
  }
}

/** The conformance suite's subjects on this store, under `/contract`. */
export function listeners(store: Store): Listeners {
  // Next.js has its subject in its own bundle.
  Reflect.set(globalThis, Symbol.for('engang.demo.store'), store)
  return {
    express: async () => subjectOf('express', (await import('express')).default, store),
    koa: async () => subjectOf('koa', (await import('koa')).default, store),
    fastify: () => subjectOf('fastify', store),
    hono: () => subjectOf('hono', store),
    next: nextServer,
  }
}
