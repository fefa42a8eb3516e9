"""A contract for import-linter. Its own `acyclic_siblings` takes each folder as a whole, and this takes each file."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, output


class NoCycles(Contract):
    def check(self, graph, verbose):
        imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
        cycles = []
        while True:
            try:
                TopologicalSorter(imports).prepare()
            except CycleError as error:
                cycle = error.args[1][::-1]
                cycles.append(cycle)
                imports[cycle[0]].remove(cycle[1])
            else:
                return ContractCheck(kept=not cycles, metadata={"cycles": cycles})

    def render_broken_contract(self, check):
        for cycle in check.metadata["cycles"]:
            output.print_error(" -> ".join(cycle))
