// A lint plug-in. `**` is Math.pow by another name, and differs between engines just as much.
export default {
  meta: { name: 'portable-maths' },
  rules: {
    'no-power-operator': {
      create: (context) => ({
        ':matches(BinaryExpression[operator="**"], AssignmentExpression[operator="**="])': (node) =>
          context.report({ node, message: 'The result of ** differs between engines. Multiply, or use core/math.ts.' }),
      }),
    },
  },
};
