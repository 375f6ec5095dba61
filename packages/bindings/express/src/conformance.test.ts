import { bindingSuite } from '@engang/conformance'
import { replayAcross, serve } from '@engang/conformance/app'
import { memoryStore } from '@engang/memory'
import { it, onTestFinished } from 'vitest'
import { expressSubject } from '../test/subject.ts'
import { versions } from '../test/versions.ts'

for (const [name, express] of versions) bindingSuite(name, () => serve(expressSubject(express)))

it('a key first used through one version of Express replays through the other', async () => {
  const store = memoryStore()
  const servers = await Promise.all(versions.map(([, express]) => serve(expressSubject(express, store))))
  for (const server of servers) onTestFinished(server.close)
  await replayAcross(servers.map((server) => server.url))
})
