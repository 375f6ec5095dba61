export { bindingSuite } from './binding-suite.ts'
export { storeSuite } from './store-suite.ts'
