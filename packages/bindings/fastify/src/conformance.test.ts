import { bindingSuite } from '@engang/conformance'
import { replayAcross, serve } from '@engang/conformance/app'
import { memoryStore } from '@engang/memory'
import { it, onTestFinished } from 'vitest'
import { expressSubject } from '../../express/test/subject.ts'
import { versions as expresses } from '../../express/test/versions.ts'
import { koaSubject } from '../../koa/test/subject.ts'
import { versions as koas } from '../../koa/test/versions.ts'
import { fastifySubject } from '../test/subject.ts'

bindingSuite('Fastify', () => serve(fastifySubject()))

it('a key first used through Fastify, Express or Koa replays through the others', async () => {
  const store = memoryStore()
  const subjects = [
    fastifySubject(store),
    ...expresses.map(([, express]) => expressSubject(express, store)),
    ...koas.map(([, Koa]) => koaSubject(Koa, store)),
  ]
  const servers = await Promise.all(subjects.map(serve))
  for (const server of servers) onTestFinished(server.close)
  await replayAcross(servers.map((server) => server.url))
})
