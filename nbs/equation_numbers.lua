-- MathML needs no network, but pandoc drops \tag on the way to it.
function Math(equation)
  equation.text = equation.text:gsub("\\tag{(.-)}", "\\qquad \\text{(%1)}")
  return equation
end
