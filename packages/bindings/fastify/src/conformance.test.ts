import { bindingSuite } from '@engang/conformance'
import { serve } from '@engang/conformance/app'
import { fastifySubject } from '../test/subject.ts'

bindingSuite('Fastify', () => serve(fastifySubject()))
