-- Trees with any number of children.
module Data.Tree (Tree (..), Forest, flatten, foldTree, levels, unfoldForest, unfoldTree) where

import Prelude

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]} deriving (Eq, Show)

type Forest a = [Tree a]

instance Functor Tree where
  fmap f = foldTree (Node . f)

instance Foldable Tree where
  foldr f end (Node x children) = f x (foldr (flip (foldr f)) end children)

instance Traversable Tree where
  traverse f (Node x children) = Node <$> f x <*> traverse (traverse f) children

flatten :: Tree a -> [a]
flatten = foldr (:) []

levels :: Tree a -> [[a]]
levels tree = map rootLabel <$> takeWhile (not . null) (iterate (concatMap subForest) [tree])

foldTree :: (a -> [b] -> b) -> Tree a -> b
foldTree f (Node x children) = f x (map (foldTree f) children)

unfoldTree :: (b -> (a, [b])) -> b -> Tree a
unfoldTree grow seed = let (x, seeds) = grow seed in Node x (unfoldForest grow seeds)

unfoldForest :: (b -> (a, [b])) -> [b] -> [Tree a]
unfoldForest = map . unfoldTree
