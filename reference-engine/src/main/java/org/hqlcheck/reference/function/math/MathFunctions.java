package org.hqlcheck.reference.function.math;

import java.math.RoundingMode;
import org.hqlcheck.reference.function.FunctionFamily;
import org.hqlcheck.reference.function.HiveFunction;
import org.jspecify.annotations.Nullable;

/** The functions of numbers. StrictMath keeps their answers the same on every machine. */
public final class MathFunctions implements FunctionFamily {
    @Override
    public @Nullable HiveFunction find(String name) {
        return switch (name) {
            case "round" -> new Round(RoundingMode.HALF_UP);
            case "bround" -> new Round(RoundingMode.HALF_EVEN);
            case "floor" -> scalar(call -> WholeNumbers.toWhole(call, RoundingMode.FLOOR, Math::floor));
            case "ceil", "ceiling" -> scalar(call -> WholeNumbers.toWhole(call, RoundingMode.CEILING, Math::ceil));
            case "factorial" -> scalar(WholeNumbers::factorial);
            case "abs" -> scalar(Signs::abs);
            case "sign" -> Signs.sign();
            case "pmod" -> scalar(PositiveModulo::bind);
            case "width_bucket" -> scalar(WidthBucket::bind);
            case "pow", "power" -> scalar(Reals::power);
            case "cbrt" -> scalar(Reals::cubeRoot);
            case "sqrt" -> Reals.partial(StrictMath::sqrt, number -> number < 0);
            case "exp" -> Reals.total(StrictMath::exp);
            case "ln" -> Reals.logarithm(StrictMath::log);
            case "log" -> Reals.logarithmWithBase();
            case "log2" -> Reals.logarithm(number -> StrictMath.log(number) / StrictMath.log(2));
            case "log10" -> Reals.logarithm(StrictMath::log10);
            case "sin" -> Reals.total(StrictMath::sin);
            case "cos" -> Reals.total(StrictMath::cos);
            case "tan" -> Reals.total(StrictMath::tan);
            case "asin" -> scalar(call -> Reals.arc(call, StrictMath::asin));
            case "acos" -> scalar(call -> Reals.arc(call, StrictMath::acos));
            case "atan" -> Reals.total(StrictMath::atan);
            case "sinh" -> Reals.total(StrictMath::sinh);
            case "cosh" -> Reals.total(StrictMath::cosh);
            case "tanh" -> Reals.total(StrictMath::tanh);
            case "degrees" -> Reals.total(StrictMath::toDegrees);
            case "radians" -> Reals.total(StrictMath::toRadians);
            case "e" -> Reals.constant(Math.E);
            case "pi" -> Reals.constant(Math.PI);
            case "rand" -> unfolded(Rand::bind);
            case "bin" -> Bases.bin();
            case "conv" -> scalar(Bases::conv);
            case "shiftleft" -> Shifts.of((number, count) -> number << count, (number, count) -> number << count);
            case "shiftright" -> Shifts.of((number, count) -> number >> count, (number, count) -> number >> count);
            case "shiftrightunsigned" ->
                Shifts.of((number, count) -> number >>> count, (number, count) -> number >>> count);
            default -> null;
        };
    }
}
