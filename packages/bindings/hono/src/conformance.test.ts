import { bindingSuite } from '@engang/conformance'
import { serve } from '@engang/conformance/app'
import { honoSubject } from '../test/subject.ts'

bindingSuite('Hono', () => serve(honoSubject()))
