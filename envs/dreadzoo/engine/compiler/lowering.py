"""How rules reach into records in machine code, and how a kernel is optimised.

Numba's own code for `table.heroes[seat].wounds` takes about ten instructions for the index, and
must assume that any store may have changed any field. Rules do little else, so this file
translates those accesses itself, with the same results. All else is left to Numba.
"""

from functools import cached_property
from typing import Any, NamedTuple

from llvmlite import binding, ir
from numba.core import cgutils, codegen, compiler, ir_utils, lowering, typed_passes, types
from numba.core import ir as numba_ir
from numba.core.compiler_machinery import register_pass

_WORD = ir.IntType(64)
_NO_OVERFLOW = ("nuw", "nsw")
_ITEM = "[]"


class _Place(NamedTuple):
    """A field or an item."""

    kind: Any
    address: Any
    path: tuple[str, ...]
    """Two numbers can be the same only if one's path starts with the other's."""


class _Lower(lowering.Lower):  # type: ignore[misc]
    def setup_function(self, description: Any) -> None:
        """Say that a record can be read at any time, so that LLVM may read in place of a branch."""
        super().setup_function(description)
        parameters = self.call_conv.get_arguments(self.function)
        for index, kind in enumerate(description.argtypes):
            if isinstance(kind, types.Record):
                before = self.context.get_arg_packer(description.argtypes[:index]).argument_types
                parameters[len(before)].attributes.dereferenceable = kind.size

    def lower_inst(self, statement: Any) -> None:
        if isinstance(statement, numba_ir.Del):
            return  # Rules count no references.
        place = None
        if isinstance(statement, numba_ir.SetAttr):
            place = self._field(statement.target, statement.attr)
        elif isinstance(statement, numba_ir.SetItem):
            place = self._item(statement.target, statement.index)
        elif isinstance(statement, numba_ir.StaticSetItem):
            place = self._item(statement.target, statement.index_var)
        if place is None or isinstance(place.kind, types.Array):
            super().lower_inst(statement)
        else:
            self._store(place, statement.value)

    def lower_expr(self, result: Any, expression: Any) -> Any:
        place = None
        if expression.op == "getattr":
            place = self._field(expression.value, expression.attr)
        elif expression.op == "getitem":
            place = self._item(expression.value, expression.index)
        elif expression.op == "static_getitem":
            place = self._item(expression.value, expression.index_var)
        if place is None:
            return super().lower_expr(result, expression)
        if isinstance(place.kind, types.Array):
            return self._view(place, result)
        return self.context.cast(self.builder, self._load(place), place.kind, result)

    def _field(self, owner: Any, name: str) -> _Place | None:
        record = self.typeof(owner.name)
        if not isinstance(record, types.Record) or name not in record.fields:
            return None
        start = self.builder.bitcast(self.loadvar(owner.name), cgutils.voidptr_t)
        address = self.builder.gep(start, [_WORD(record.offset(name))], inbounds=True)
        return _Place(record.typeof(name), address, (name,))

    def _item(self, owner: Any, index: Any) -> _Place | None:
        array, builder = self.typeof(owner.name), self.builder
        if not isinstance(array, types.Array) or array.layout != "C" or index is None:
            return None
        given = self.typeof(index.name)
        kinds = list(given) if isinstance(given, types.BaseTuple) else [given]
        is_row = isinstance(array, types.NestedArray) and len(kinds) < array.ndim
        are_numbers = all(isinstance(kind, types.Integer | types.IntEnumMember) for kind in kinds)
        if not are_numbers or not (is_row or len(kinds) == array.ndim):
            return None
        value = self.loadvar(index.name)
        values = [value] if kinds == [given] else cgutils.unpack_tuple(builder, value)
        data, shape = self._parts(array, self.loadvar(owner.name))
        position = _WORD(0)
        for axis, length in enumerate(shape):
            position = builder.mul(position, length, flags=_NO_OVERFLOW)
            if axis < len(kinds):
                number = self.context.cast(builder, values[axis], kinds[axis], types.int64)
                position = builder.add(position, self._checked(number, length), flags=_NO_OVERFLOW)
        address = builder.gep(data, [position], inbounds=True)
        if is_row:
            return _Place(types.NestedArray(array.dtype, array.shape[len(kinds) :]), address, ())
        return _Place(array.dtype, address, (_ITEM, *self._origin(owner)))

    def _parts(self, array: Any, value: Any) -> tuple[Any, list[Any]]:
        """An array's address and shape."""
        model = self.context.data_model_manager[array]
        data = model.get(self.builder, value, "data")
        if isinstance(array, types.NestedArray):
            return data, [_WORD(length) for length in array.shape]
        return data, cgutils.unpack_tuple(self.builder, model.get(self.builder, value, "shape"))

    def _origin(self, array: Any) -> tuple[str, ...]:
        """The field that an array is, or is a row of, if this rule shows it beyond doubt."""
        definitions = self._definitions[array.name]
        source = definitions[0] if len(definitions) == 1 else None
        if isinstance(source, numba_ir.Var):
            return self._origin(source)
        if isinstance(source, numba_ir.Expr) and source.op in ("getitem", "static_getitem"):
            is_row = isinstance(self.typeof(source.value.name), types.Array)
            return self._origin(source.value) if is_row else ()
        if isinstance(source, numba_ir.Expr) and source.op == "getattr":
            is_field = isinstance(self.typeof(source.value.name), types.Record)
            return (source.attr,) if is_field else ()
        return ()

    @cached_property
    def _definitions(self) -> Any:
        return ir_utils.build_definitions(self.blocks)

    def _checked(self, index: Any, length: Any) -> Any:
        """One comparison for a usual index. A negative one counts from the end, out of line."""
        builder = self.builder
        before = builder.block
        outside, inside = builder.append_basic_block(), builder.append_basic_block()
        fits = builder.icmp_unsigned("<", index, length)
        builder.cbranch(fits, inside, outside).set_weights([2000, 1])
        builder.position_at_end(outside)
        from_end = builder.add(index, length)
        builder.cbranch(builder.icmp_unsigned("<", from_end, length), inside, self._out_of_bounds)
        builder.position_at_end(inside)
        checked = builder.phi(_WORD)
        checked.add_incoming(index, before)
        checked.add_incoming(from_end, outside)
        return checked

    @cached_property
    def _out_of_bounds(self) -> Any:
        block = self.builder.append_basic_block()
        with self.builder.goto_block(block):
            message = f"an index is out of bounds in the rule {self.fndesc.qualname}"
            self.call_conv.return_user_exc(self.builder, IndexError, (message,))
        return block

    def _view(self, place: _Place, result: Any) -> Any:
        model, array = self.context.data_model_manager[result], place.kind
        struct = model.get_value_type()
        values = [part(None) for part in struct.elements]
        for name, value in (
            ("nitems", array.nitems),
            ("itemsize", array.strides[-1]),
            ("shape", list(array.shape)),
            ("strides", list(array.strides)),
        ):
            position = model.get_field_position(name)
            values[position] = struct.elements[position](value)
        position = model.get_field_position("data")
        data = self.builder.bitcast(place.address, struct.elements[position])
        return self.builder.insert_value(struct(values), data, position)

    def _load(self, place: _Place) -> Any:
        builder, held = self.builder, self.context.get_data_type(place.kind)
        address = builder.bitcast(place.address, held.as_pointer())
        if isinstance(place.kind, types.Record):
            return address
        number = self._tagged(builder.load(address), place)
        return self.context.data_model_manager[place.kind].from_data(builder, number)

    def _store(self, place: _Place, source: Any) -> None:
        builder, given, value = self.builder, self.typeof(source.name), self.loadvar(source.name)
        if isinstance(given, types.Boolean) and place.kind == types.float32:
            value = self._flag_value(value)
        else:
            value = self.context.cast(builder, value, given, place.kind)
        if isinstance(place.kind, types.Record):
            cgutils.raw_memmove(builder, place.address, value, _WORD(place.kind.size), 1)
            return
        number = self.context.data_model_manager[place.kind].as_data(builder, value)
        address = builder.bitcast(place.address, number.type.as_pointer())
        self._tagged(builder.store(number, address), place)

    def _flag_value(self, flag: Any) -> Any:
        """0.0 or 1.0 from a table. A conversion becomes a branch, which is often guessed wrong."""
        name, values = "flag_values", ir.ArrayType(ir.FloatType(), 2)([0.0, 1.0])
        table = self.module.globals.get(name) or cgutils.global_constant(self.module, name, values)
        index = self.builder.zext(flag, _WORD)
        return self.builder.load(self.builder.gep(table, [_WORD(0), index], inbounds=True))

    def _tagged(self, access: Any, place: _Place) -> Any:
        """Tell LLVM that fields of different names or types never overlap."""
        add = self.module.add_metadata
        node = add(["records"])
        for name in (str(place.kind), *place.path):
            node = add([name, node, _WORD(0)])
        access.set_metadata("tbaa", add([node, node, _WORD(0)]))
        return access


@register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(typed_passes.NativeLowering):  # type: ignore[misc]
    _name = "dreadzoo_lowering"
    lowering_class = _Lower


class RuleCompiler(compiler.CompilerBase):  # type: ignore[misc]
    """Numba's pipeline with the lowering above."""

    def define_pipelines(self) -> list[Any]:
        pipeline = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.passes = [
            (_Lowering if step is typed_passes.NativeLowering else step, description)
            for step, description in pipeline.passes
        ]
        pipeline.finalize()
        return [pipeline]


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Optimises a kernel in one pass. Loops in rules are too short to gain from vectors."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        tuning = binding.create_pipeline_tuning_options(3)
        tuning.loop_vectorization = tuning.loop_interleaving = tuning.slp_vectorization = False
        passes = binding.create_pass_builder(self._codegen._tm, tuning)
        passes.getModulePassManager().run(self._final_module, passes)


class KernelCompiler(compiler.Compiler):  # type: ignore[misc]
    """Numba's pipeline with the library above, and without the counting of references."""

    def compile_extra(self, function: Any) -> Any:
        self.state.targetctx = self.state.targetctx.subtarget(enable_nrt=False)
        self.state.library = _Library(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)
