-- | Stands in for tasty.
module Test.Tasty (TestTree, TestName, testGroup, defaultMain) where

import Satsy.Testing

type TestTree = Group

type TestName = String

testGroup :: TestName -> [TestTree] -> TestTree
testGroup name parts = Group [within name one | Group tests <- parts, one <- tests]

defaultMain :: TestTree -> IO ()
defaultMain (Group tests) = enrol tests
