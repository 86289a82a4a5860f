// Jest's Node environment, with an ordinary global object. Jest's own sends every look-up of
// `Array`, `Math` or `Infinity` through C++ and a proxy, which hot loops pay for many times over.
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

export default class PlainGlobals extends TestEnvironment {
  constructor(...args) {
    // Jest has no option for the kind of context.
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(...args);
    } finally {
      vm.createContext = createContext;
    }
  }
}
