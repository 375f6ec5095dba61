export { bodyOfForm } from '../http/form.ts'
export { bodyOf, urlOf } from './request.ts'
export { headersOf } from './response.ts'
export { serve } from './serve.ts'
