-- | Stands in for tasty's assertions.
module Test.Tasty.HUnit (module Test.HUnit, HasCallStack, testCase) where

import GHC.Stack (HasCallStack)
import Satsy.Testing (Group (..), test)
import Test.HUnit (Assertion, assertBool, assertEqual, assertFailure, (@=?), (@?), (@?=))

testCase :: HasCallStack => String -> Assertion -> Group
testCase name assertion = Group [test name (const assertion)]
