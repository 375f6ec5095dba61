import { bindingSuite } from '@engang/conformance'
import { serve } from '@engang/conformance/app'
import { koaSubject } from '../test/subject.ts'
import { versions } from '../test/versions.ts'

for (const [name, Koa] of versions) bindingSuite(name, () => serve(koaSubject(Koa)))
