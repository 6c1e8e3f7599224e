-- | Stands in for hspec's support of properties.
module Test.Hspec.QuickCheck (prop, xprop, modifyMaxSuccess, modifyMaxSize) where

import Test.Hspec
import Test.QuickCheck

prop, xprop :: (HasCallStack, Testable p) => String -> p -> Spec
prop name = it name . property
xprop name = xit name . property

modifyMaxSuccess, modifyMaxSize :: (Int -> Int) -> SpecWith a -> SpecWith a
modifyMaxSuccess _ = id
modifyMaxSize _ = id
